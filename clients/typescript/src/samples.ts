// Real replies, each with the name of its schema.

import type { Fetch } from "./client.js";
import { url } from "./table.js";

export interface Sample {
  schema: string;
  body: unknown;
}

interface Operation {
  responses: Record<string, { content?: Record<string, { schema?: { $ref?: string } }> }>;
}

interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: { Event: { properties: { type: { description: string } } } } };
}

export const document = (await (await fetch(`${url}/openapi.json`)).json()) as Document;

export class Samples {
  readonly kept: Sample[] = [];
  readonly #shapes = new Set<string>();

  /** Keeps each reply that has a field or a `type` that no earlier one had. */
  readonly network: Fetch = async (request) => {
    const response = await fetch(request);
    const schema = schemaOf(request, response);
    if (schema) {
      const body: unknown = await response.clone().json();
      const known = this.#shapes.size;
      this.#note(schema, body);
      if (this.#shapes.size > known) this.kept.push({ schema, body });
    }
    return response;
  };

  missingEventTypes(): string[] {
    const { description } = document.components.schemas.Event.properties.type;
    const types = description.match(/(?<=`)\w+(?=`)/g);
    if (!types) throw new Error("the document lists no event types");
    return types.filter((type) => !this.#shapes.has(`GameEvents.items.type=${type}`));
  }

  #note(path: string, value: unknown): void {
    this.#shapes.add(path.endsWith(".type") ? `${path}=${String(value)}` : path);
    if (typeof value !== "object" || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      this.#note(Array.isArray(value) ? path : `${path}.${key}`, inner);
    }
  }
}

function schemaOf(request: Request, response: Response): string | undefined {
  const { pathname } = new URL(request.url);
  const fits = (path: string) => new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}$`).test(pathname);
  const item = Object.entries(document.paths).find(([path]) => fits(path))?.[1];
  const content = item?.[request.method.toLowerCase()]?.responses[response.status]?.content;
  const type = response.headers.get("Content-Type") ?? "";
  return /[/+]json$/.test(type) ? content?.[type]?.schema?.$ref?.split("/").pop() : undefined;
}
