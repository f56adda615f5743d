// On the static site the page calls a worker, which Playwright cannot watch or hold up as it can a
// network. So that one test serves both, each call goes by way of a request like the server's.

/** Runs in the page, before its own script. */
function wrapTransport() {
  const calls = new Map();
  function wrap(transport) {
    const { fetch: call, follow } = transport;
    transport.fetch = (path, init) => {
      const id = crypto.randomUUID();
      calls.set(id, () => call(path, init));
      const body = typeof init.body === "string" ? init.body : undefined;
      return fetch(`api/v1/${path}`, { ...init, body, headers: { call: id } });
    };
    transport.follow = (path, listener) => {
      const end = new AbortController();
      const letGo = follow(path, {
        ...listener,
        opened() {
          fetch(`api/v1/${path}`, { signal: end.signal }).catch(() => {});
          listener.opened();
        },
      });
      return () => {
        letGo();
        end.abort();
      };
    };
    window.mirror = { call, carryOut: (id) => calls.get(id)() };
  }
  Object.defineProperty(window, "tengen", { set: wrap });
}

export async function mirrorCalls(context) {
  await context.addInitScript(wrapTransport);
  await context.route("**/api/v1/**", async (route) => {
    const id = route.request().headers().call;
    if (!id) return route.continue(); // a stream, which the test's host holds open
    const carryOut = async (id) => {
      const response = await window.mirror.carryOut(id);
      const contentType = response.headers.get("Content-Type");
      return { status: response.status, contentType, body: await response.text() };
    };
    // It fails if the call is cancelled, or the page has gone.
    await route
      .request()
      .frame()
      .evaluate(carryOut, id)
      .then((reply) => route.fulfill(reply))
      .catch(() => {});
  });
}
