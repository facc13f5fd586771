//! Stops the session and makes it ready again, as a runtime does when the headset is taken off and put on.
//!
//! On a desktop Monado stops a session only to exit, so its own session runs on underneath, and is sent no frames.

use std::collections::VecDeque;
use std::ffi::{CStr, c_char};
use std::mem::transmute;
use std::sync::{Mutex, OnceLock};

use super::{Function, SUCCESS, asked};

const SESSION_NOT_RUNNING: i32 = -16;
const SESSION_STATE_CHANGED: i32 = 18;

type Finder = unsafe extern "system" fn(usize, *const c_char, *mut Function) -> i32;
type Maker = unsafe extern "system" fn(usize, *mut LayerInfo, *mut usize) -> i32;

#[repr(C)]
struct Request {
    _header: [usize; 2],
    interface_version: u32,
    api_version: u64,
    find: Option<Finder>,
    make: Option<Maker>,
}

#[derive(Clone)]
#[repr(C)]
struct LayerInfo {
    _header: [usize; 3],
    _settings: [c_char; 512],
    link: *const Link,
}

#[repr(C)]
struct Link {
    _header: [usize; 2],
    _name: [c_char; 256],
    find: Finder,
    make: Maker,
    next: *const Link,
}

#[repr(C)]
struct StateEvent {
    kind: i32,
    _next: usize,
    session: u64,
    state: State,
    _time: i64,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(i32)]
enum State {
    Idle = 1,
    Ready,
    Synchronized,
    Visible,
    Focused,
    Stopping,
}

struct Session {
    handle: u64,
    /// The last that the game has been told of.
    state: State,
    untold: VecDeque<State>,
}

static NEXT: OnceLock<(usize, Finder)> = OnceLock::new();
static SESSION: Mutex<Session> =
    Mutex::new(Session { handle: 0, state: State::Focused, untold: VecDeque::new() });

#[unsafe(no_mangle)]
unsafe extern "system" fn xrNegotiateLoaderApiLayerInterface(
    _: usize,
    _: usize,
    request: &mut Request,
) -> i32 {
    (request.interface_version, request.api_version) = (1, 1 << 48);
    request.find = Some(find);
    request.make = Some(make);
    SUCCESS
}

unsafe extern "system" fn make(info: usize, layers: *mut LayerInfo, made: *mut usize) -> i32 {
    unsafe {
        let link = &*(*layers).link;
        let result = (link.make)(info, &mut LayerInfo { link: link.next, ..(*layers).clone() }, made);
        NEXT.get_or_init(|| (*made, link.find));
        result
    }
}

unsafe extern "system" fn find(instance: usize, name: *const c_char, found: *mut Function) -> i32 {
    unsafe {
        *found = match CStr::from_ptr(name).to_bytes() {
            b"xrGetInstanceProcAddr" => find as _,
            b"xrPollEvent" => poll as _,
            b"xrBeginSession" => begin as _,
            b"xrEndSession" => end as _,
            b"xrWaitFrame" => wait_for_frame as _,
            _ => return NEXT.get().unwrap().1(instance, name, found),
        };
    }
    SUCCESS
}

/// None of our four takes more than three arguments, and C's callee ignores any that are left over.
fn pass_on(name: &CStr, [first, second, third]: [usize; 3]) -> i32 {
    let (&(instance, find), mut found) = (NEXT.get().unwrap(), std::ptr::null());
    unsafe {
        find(instance, name.as_ptr(), &mut found);
        transmute::<_, extern "system" fn(usize, usize, usize) -> i32>(found)(first, second, third)
    }
}

unsafe extern "system" fn poll(instance: usize, event: *mut StateEvent) -> i32 {
    let (mut session, is_off) = (SESSION.lock().unwrap(), asked("headset-off").is_some());
    match session.state {
        _ if !session.untold.is_empty() => {}
        State::Focused if is_off => {
            session.untold.extend([State::Visible, State::Synchronized, State::Stopping])
        }
        State::Idle if !is_off => session.untold.push_back(State::Ready),
        _ => {}
    }
    let Some(state) = session.untold.pop_front() else {
        return pass_on(c"xrPollEvent", [instance, event as usize, 0]);
    };
    session.state = state;
    unsafe {
        *event =
            StateEvent { kind: SESSION_STATE_CHANGED, _next: 0, session: session.handle, state, _time: 1 }
    };
    SUCCESS
}

unsafe extern "system" fn begin(handle: usize, info: usize) -> i32 {
    let mut session = SESSION.lock().unwrap();
    session.handle = handle as u64;
    if session.state != State::Ready {
        return pass_on(c"xrBeginSession", [handle, info, 0]);
    }
    session.untold.extend([State::Synchronized, State::Visible, State::Focused]);
    eprintln!("mishaps: session begun again");
    SUCCESS
}

unsafe extern "system" fn end(handle: usize) -> i32 {
    let mut session = SESSION.lock().unwrap();
    if session.state != State::Stopping {
        return pass_on(c"xrEndSession", [handle, 0, 0]);
    }
    session.untold.push_back(State::Idle);
    SUCCESS
}

unsafe extern "system" fn wait_for_frame(handle: usize, info: usize, frame: usize) -> i32 {
    match SESSION.lock().unwrap().state {
        State::Idle | State::Ready => SESSION_NOT_RUNNING,
        _ => pass_on(c"xrWaitFrame", [handle, info, frame]),
    }
}
