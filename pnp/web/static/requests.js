// Ask the server for something, and give up on an answer that doesn't come.

const PATIENCE = 8000;

async function request(path, options) {
  const controller = new AbortController(); // Safari has no `AbortSignal.timeout` before 16
  const timer = setTimeout(() => controller.abort(), PATIENCE);
  try {
    const response = await fetch(path, { ...options, signal: controller.signal });
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

export async function ask(path, body) {
  const { status, text } = await request(path, {
    method: body ? "POST" : "GET",
    headers: { Accept: "application/json", "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  return { status, answer: status === 204 ? null : JSON.parse(text) };
}

// Return a page as it would be after a reload, in this page's language.
export async function fetchPage(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  const { text } = await request(url, {});
  return new DOMParser().parseFromString(text, "text/html");
}
