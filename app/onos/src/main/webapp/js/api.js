// Built from parts, because fetch refuses an address with a login in it, and the page's own may have one.
const BASE = new URL("api/", location.origin + location.pathname);
const READ_TIMEOUT_MS = 3000;
const WRITE_TIMEOUT_MS = 15000;

/** The controller refused a call, or did not answer it. */
class CallFailed extends Error {}

/** @param {string} resource @param {Record<string, string>} [query] */
export function get(resource, query = {}) {
  return call(`${resource}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(READ_TIMEOUT_MS) });
}

/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();

/**
 * Each write waits for the one before: sent together, the slider's steps could arrive in any order.
 * @param {"PUT" | "POST"} method @param {string} resource @param {object} [body]
 */
export function send(method, resource, body = {}) {
  const answer = lastWrite.then(() =>
    call(resource, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(WRITE_TIMEOUT_MS),
    }),
  );
  lastWrite = Promise.allSettled([answer]);
  return answer;
}

/** Why something failed, for a person. A fault of the page's own goes to the console too. @param {unknown} failure */
export function cause(failure) {
  if (failure instanceof CallFailed) {
    return failure.message;
  }
  reportError(failure);
  return `the page has a fault (${failure})`;
}

/** @param {string} path @param {RequestInit} options */
async function call(path, options) {
  const response = await fetch(new URL(path, BASE), options).catch(silence);
  if (response.ok) {
    return response.json().catch(silence);
  }
  // Our own errors are JSON; the web server's, while the app is away, are not.
  const body = await response.json().catch(() => ({}));
  const ordinary =
    response.status === 401
      ? "the login is no longer valid; reload the page"
      : "Pathwise is not running in the controller";
  throw new CallFailed(body.error ?? ordinary);
}

/** @returns {never} */
function silence() {
  throw new CallFailed("the controller does not answer");
}
