//! The canvas on Vulkan.
