//! Loses the device, or makes its frames seem slow.

use std::ffi::{CStr, c_char};
use std::mem::transmute;
use std::sync::Mutex;

use super::{Finder, Function, SUCCESS, asked};

const INITIALIZATION_FAILED: i32 = -3;
const DEVICE_LOST: i32 = -4;
const LOADER_INSTANCE_CREATE_INFO: i32 = 47;
const LOADER_DEVICE_CREATE_INFO: i32 = 48;
const LAYER_LINK_INFO: i32 = 0;

#[repr(C)]
struct Negotiation {
    _header: [usize; 2],
    version: u32,
    finders: [Option<Finder>; 3],
}

/// One of the structures chained to a create-info. Only the loader's own have the last two fields.
#[repr(C)]
struct Chained {
    kind: i32,
    next: *mut Chained,
    purpose: i32,
    link: *const Link,
}

#[repr(C)]
struct Link {
    next: *const Link,
    find_for_instance: Finder,
    find_for_device: Finder,
}

#[derive(Clone, Copy)]
struct Device {
    handle: usize,
    /// A device and its queues all begin with this pointer.
    table: usize,
    find: Finder,
    lost: bool,
}

static FIND_FOR_INSTANCE: Mutex<Option<Finder>> = Mutex::new(None);
static DEVICES: Mutex<Vec<Device>> = Mutex::new(Vec::new());

#[unsafe(no_mangle)]
unsafe extern "system" fn vkNegotiateLoaderLayerInterfaceVersion(with: &mut Negotiation) -> i32 {
    with.version = 2;
    with.finders = [Some(find_for_instance), Some(find_for_device), None];
    SUCCESS
}

unsafe extern "system" fn find_for_instance(instance: usize, name: *const c_char) -> Function {
    let next = *FIND_FOR_INSTANCE.lock().unwrap();
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"vkCreateInstance" => create_instance as _,
        b"vkCreateDevice" => create_device as _,
        b"vkGetInstanceProcAddr" => find_for_instance as _,
        b"vkGetDeviceProcAddr" => find_for_device as _,
        _ => next.map_or(std::ptr::null(), |find| unsafe { find(instance, name) }),
    }
}

unsafe extern "system" fn find_for_device(device: usize, name: *const c_char) -> Function {
    let name = unsafe { CStr::from_ptr(name) };
    match name.to_bytes() {
        b"vkGetDeviceProcAddr" => find_for_device as _,
        b"vkDestroyDevice" => destroy_device as _,
        b"vkGetQueryPoolResults" => read_queries as _,
        b"vkQueueSubmit" => submit as _,
        b"vkAcquireNextImageKHR" => acquire as _,
        b"vkQueuePresentKHR" => present as _,
        b"vkWaitForFences" => wait_for_fences as _,
        b"vkQueueWaitIdle" => wait_for_queue as _,
        _ => next(device, name),
    }
}

/// Takes this layer's link to the next one off the chain.
unsafe fn take_link<'a>(mut info: *mut Chained, kind: i32) -> &'a Link {
    unsafe {
        while (*info).kind != kind || (*info).purpose != LAYER_LINK_INFO {
            info = (*info).next;
        }
        let link = &*(*info).link;
        (*info).link = link.next;
        link
    }
}

unsafe extern "system" fn create_instance(info: *mut Chained, allocator: usize, made: *mut usize) -> i32 {
    unsafe {
        let find = take_link(info, LOADER_INSTANCE_CREATE_INFO).find_for_instance;
        *FIND_FOR_INSTANCE.lock().unwrap() = Some(find);
        let create: extern "system" fn(_, _, _) -> i32 = transmute(find(0, c"vkCreateInstance".as_ptr()));
        create(info, allocator, made)
    }
}

unsafe extern "system" fn create_device(
    gpu: usize,
    info: *mut Chained,
    allocator: usize,
    made: *mut usize,
) -> i32 {
    if asked("gpu-lost").is_some() {
        eprintln!("mishaps: no device to be had");
        return INITIALIZATION_FAILED;
    }
    unsafe {
        let link = take_link(info, LOADER_DEVICE_CREATE_INFO);
        let create: extern "system" fn(_, _, _, _) -> i32 =
            transmute((link.find_for_instance)(0, c"vkCreateDevice".as_ptr()));
        let result = create(gpu, info, allocator, made);
        if result == SUCCESS {
            let device =
                Device { handle: *made, table: table_of(*made), find: link.find_for_device, lost: false };
            DEVICES.lock().unwrap().push(device);
            eprintln!("mishaps: device made");
        }
        result
    }
}

fn table_of(object: usize) -> usize {
    unsafe { *(object as *const usize) }
}

fn device_of(object: usize) -> Device {
    *DEVICES.lock().unwrap().iter().find(|device| device.table == table_of(object)).unwrap()
}

fn next(object: usize, name: &CStr) -> Function {
    let device = device_of(object);
    unsafe { (device.find)(device.handle, name.as_ptr()) }
}

/// The file names the call that is the first to fail. As in a reset, every device is then lost, and for good.
fn is_lost(object: usize, call: &CStr) -> bool {
    if asked("gpu-lost").is_some_and(|first| first.as_bytes() == call.to_bytes()) {
        DEVICES.lock().unwrap().iter_mut().for_each(|device| device.lost = true);
    }
    device_of(object).lost
}

/// The real device still works, so a wait really waits, and the validation layer below can tell whether the game
/// waited before it destroyed things.
macro_rules! may_fail {
    ($($function:ident, $name:literal, waits: $waits:literal, ($($argument:ident: $kind:ty),*);)*) => {$(
        unsafe extern "system" fn $function(object: usize, $($argument: $kind),*) -> i32 {
            let real: extern "system" fn(usize, $($kind),*) -> i32 = unsafe { transmute(next(object, $name)) };
            if !is_lost(object, $name) {
                return real(object, $($argument),*);
            }
            if $waits {
                let wait: extern "system" fn(usize) -> i32 = unsafe { transmute(next(object, c"vkDeviceWaitIdle")) };
                wait(device_of(object).handle);
            }
            DEVICE_LOST
        }
    )*};
}

may_fail! {
    submit, c"vkQueueSubmit", waits: false, (count: u32, work: usize, fence: u64);
    acquire, c"vkAcquireNextImageKHR", waits: false, (chain: u64, timeout: u64, semaphore: u64, fence: u64, index: usize);
    present, c"vkQueuePresentKHR", waits: false, (info: usize);
    wait_for_fences, c"vkWaitForFences", waits: true, (count: u32, fences: usize, all: u32, timeout: u64);
    wait_for_queue, c"vkQueueWaitIdle", waits: true, ();
}

unsafe extern "system" fn destroy_device(device: usize, allocator: usize) {
    let real: extern "system" fn(usize, usize) = unsafe { transmute(next(device, c"vkDestroyDevice")) };
    let table = table_of(device);
    DEVICES.lock().unwrap().retain(|other| other.table != table);
    real(device, allocator);
    eprintln!("mishaps: device destroyed");
}

/// The file has the ticks that are to pass over a frame's timestamps.
unsafe extern "system" fn read_queries(
    device: usize,
    pool: u64,
    first: u32,
    count: u32,
    bytes: usize,
    stamps: *mut u64,
    stride: u64,
    flags: u32,
) -> i32 {
    let real: extern "system" fn(_, _, _, _, _, _, _, _) -> i32 =
        unsafe { transmute(next(device, c"vkGetQueryPoolResults")) };
    let result = real(device, pool, first, count, bytes, stamps, stride, flags);
    if let Some(ticks) = asked("gpu-ticks").and_then(|text| text.parse::<u64>().ok()) {
        (0..count).for_each(|index| unsafe {
            *stamps.add(index as usize) = ticks * u64::from(index) / u64::from(count)
        });
    }
    result
}
