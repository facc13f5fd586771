//! The canvas on OpenGL 3.3.
