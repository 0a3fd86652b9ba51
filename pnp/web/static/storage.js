// The browser's storage. Where that is blocked, things are kept only while the page is open.

function usable(name) {
  try {
    window[name].getItem("pnp");
    return window[name];
  } catch {
    return {};
  }
}

export const storage = usable("localStorage");
export const tabStorage = usable("sessionStorage");
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const device = (storage["pnp device"] ??= randomId());
export const element = (id) => document.getElementById(id);
export const lastOf = (list) => list[list.length - 1]; // Safari has no `at` before 15.4
