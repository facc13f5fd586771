//! Translates the canvas shaders to GLSL 330.
