// The source that asks the workbench's server.

export function serverSource(token) {
  async function call(path, options = {}) {
    let response;
    try {
      const headers = { Authorization: `Bearer ${token}`, ...options.headers };
      response = await fetch(`/api/${path}`, { ...options, headers, cache: "no-store" });
    } catch {
      throw new Error(
        "The server does not answer. Start frameind serve again, and open the address that it prints.",
      );
    }
    const answer = await response.json().catch(() => ({}));
    if (response.ok) return answer;
    const message =
      answer.error ?? `The server failed with status ${response.status}. Its terminal may say why.`;
    throw Object.assign(new Error(message), { status: response.status });
  }

  return {
    live: true,
    get: (route, query = "") => call(`${route}?${query}`),
    post: (route, body) =>
      call(route, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    downloadAddress: (route, query) => `/api/${route}?${query}&token=${encodeURIComponent(token)}`,
  };
}
