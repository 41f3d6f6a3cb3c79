// All that an app adds to the generated types: a token, safe retries, and a stream that resumes.

import createClient, { type Client } from "openapi-fetch";
import type { Event, Problem, paths } from "../generated/api.js";

export type Api = Client<paths>;
export type Fetch = (request: Request) => Promise<Response>;

const ATTEMPTS = 8;

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(`${problem.code}: ${problem.detail}`);
  }
}

export function connect(baseUrl: string, token?: string, network: Fetch = fetch): Api {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return createClient<paths>({ baseUrl, headers, fetch: (request) => retry(request, network) });
}

/** The reply's body, or a thrown `Refusal`. */
export async function must<T>(call: Promise<{ data?: T; error?: Problem }>): Promise<NonNullable<T>> {
  const { data, error } = await call;
  if (error) throw new Refusal(error);
  return data as NonNullable<T>;
}

/** Every copy of a POST carries the same key, so its step happens once. */
async function retry(request: Request, network: Fetch): Promise<Response> {
  if (request.method === "POST" && !request.headers.has("Idempotency-Key")) {
    request.headers.set("Idempotency-Key", crypto.randomUUID());
  }
  for (let attempt = 1; attempt < ATTEMPTS; attempt++) {
    const response = await network(request.clone()).catch(() => undefined);
    if (response && ![429, 502, 503, 504].includes(response.status)) return response;
    await response?.body?.cancel();
    await backOff(attempt, Number(response?.headers.get("Retry-After")) || 0);
  }
  return network(request);
}

/** The random part keeps phones that failed together from coming back together. */
function backOff(attempt: number, atLeastSeconds: number): Promise<void> {
  const milliseconds = atLeastSeconds * 1000 + Math.random() * 100 * 2 ** attempt;
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A game's events after `after`, each once and in order, however often the connection drops. */
export async function* follow(api: Api, id: string, after = 0): AsyncGenerator<Event, never> {
  for (;;) {
    const params = { path: { id }, query: { after } };
    const body = await must(api.GET("/v1/games/{id}/stream", { params, parseAs: "stream" }));
    for await (const line of lines(body)) {
      if (!line.startsWith("data:")) continue;
      const event = JSON.parse(line.slice("data:".length)) as Event;
      after = event.seq;
      yield event;
    }
    await backOff(1, 0);
  }
}

/** Whole lines, until the connection ends or breaks. */
async function* lines(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = "";
  try {
    for (;;) {
      const chunk = await reader.read().catch(() => undefined);
      if (!chunk?.value) return;
      const whole = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = whole.pop() ?? "";
      yield* whole;
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
