import { language, lookup, t } from "../strings";
import { type DownloadLink, transport } from "./transport";
import type { Failure, Fault, Params } from "./types";

/** A refusal by the server or, with the code "offline", a failure to reach it. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message = "",
    readonly params: Params = {},
    /** Each game's own, when no game of a collection can be read. */
    readonly reasons?: Fault[],
  ) {
    super(message);
  }
}

/** What a link needs to save a route's file. */
export function downloadLink(path: string): DownloadLink {
  return transport.downloadLink(path);
}

async function request<T>(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": language };
  const init: RequestInit = { method, signal, headers };
  if (body instanceof Blob) {
    init.body = body;
  } else if (body !== undefined) {
    init.body = JSON.stringify(body);
    headers["Content-Type"] = "application/json";
  }
  let response: Response;
  let reply: unknown;
  try {
    response = await transport.fetch(path, init);
    const isJson = response.headers.get("Content-Type")?.includes("json") && response.status !== 204;
    reply = isJson ? await response.json() : undefined;
  } catch (cause) {
    const cancelled = cause instanceof DOMException && cause.name === "AbortError";
    throw cancelled ? cause : new ApiError("offline");
  }
  if (response.ok) return reply as T;
  // An error without a code comes from a proxy whose server is down.
  const { error } = (reply ?? {}) as Partial<Failure>;
  // Loading the page gives this browser an identity of its own, and a notice that says why.
  if (error?.code === "link_withdrawn") location.reload();
  throw error
    ? new ApiError(error.code, error.message, error.params, error.reasons)
    : new ApiError("offline");
}

/** A body is sent as JSON, unless it is a Blob or a File. */
export const api = {
  get: <T>(path: string, signal?: AbortSignal): Promise<T> => request("GET", path, undefined, signal),
  post: <T>(path: string, body: unknown = {}, signal?: AbortSignal): Promise<T> =>
    request("POST", path, body, signal),
  put: <T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> =>
    request("PUT", path, body, signal),
  delete: (path: string): Promise<void> => request("DELETE", path),
};

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** The string "error.CODE" with the error's parameters or, for a code without one, the server's own message. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error.unexpected");
  return lookup(`error.${error.code}`, error.params) ?? (error.message || t("error.unexpected"));
}
