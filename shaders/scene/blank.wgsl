// A corner of a triangle that has depth but no mark. `vulkan/scene/blanks.rs` lists them.

struct Blank {
    @location(0) position: vec3f,
    @location(1) role: u32,
}

const LABEL = 0u;
const LABEL_ON_TOP = 1u;
// For the left eye. The right eye's is the next number.
const HIDDEN_AREA = 2u;

fn is_for_eye(role: u32, eye: u32) -> bool {
    return role < HIDDEN_AREA || role == HIDDEN_AREA + eye;
}
