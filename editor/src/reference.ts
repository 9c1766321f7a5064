// Shows the OpenAPI document, with a form to try each route.
import { button, byId, element } from "./dom";

interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  default?: unknown;
  description?: string;
  examples?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  additionalProperties?: Schema | boolean;
  properties?: Record<string, Schema>;
}

type Content = Record<string, { schema: Schema }>;

interface Operation {
  description: string;
  requestBody: { content: Content };
  responses: Record<string, { description: string; content: Content }>;
}

const spec = await (await fetch("openapi.json")).json();
const schemas: Record<string, Schema> = spec.components.schemas;
const nameOf = (schema: Schema) => schema.$ref!.split("/").at(-1)!;

function typeOf(schema: Schema): (Node | string)[] {
  const joined = (parts: Schema[], by: string) =>
    parts.flatMap((one) => [by, ...typeOf(one)]).slice(1);
  if (schema.$ref) return [element("a", { href: `#${nameOf(schema)}` }, nameOf(schema))];
  if (schema.enum) return [schema.enum.map((value) => JSON.stringify(value)).join(" | ")];
  if (schema.anyOf) return joined(schema.anyOf, " | ");
  if (schema.prefixItems) return ["[", ...joined(schema.prefixItems, ", "), "]"];
  if (schema.items) return [...typeOf(schema.items), "[]"];
  if (typeof schema.additionalProperties === "object") {
    return ["{name: ", ...typeOf(schema.additionalProperties), "}"];
  }
  return [schema.type ?? "any"];
}

function table(rows: [string, Schema, string][]): HTMLElement {
  const cell = (...content: (Node | string)[]) => element("td", {}, ...content);
  const code = (...content: (Node | string)[]) => cell(element("code", {}, ...content));
  const line = ([name, schema, note]: (typeof rows)[number]) =>
    element("tr", {}, code(name), code(...typeOf(schema)), cell(note));
  return element("table", {}, ...rows.map(line));
}

function fields({ properties = {} }: Schema): HTMLElement {
  const note = (field: Schema) =>
    `${field.description ?? ""} ${"default" in field ? `Default: ${JSON.stringify(field.default)}` : ""}`;
  return table(Object.entries(properties).map(([name, field]) => [name, field, note(field)]));
}

function trial(path: string, request: Schema): Node[] {
  const example = request.examples?.[0];
  const json = element("textarea", { value: JSON.stringify(example, null, 2), ariaLabel: "Body" });
  const file = element("input", { type: "file", ariaLabel: "File" });
  const output = element("pre", { tabIndex: 0 });
  const send = async () => {
    const form = new FormData();
    if (file.files?.[0]) form.set("file", file.files[0]);
    const headers = { "Content-Type": "application/json" };
    const body = example ? { body: json.value, headers } : { body: form };
    output.textContent = await fetch(`.${path}`, { method: "POST", ...body })
      .then(async (reply) => `${reply.status}\n${JSON.stringify(await reply.json(), null, 2)}`)
      .catch(String);
  };
  return [example ? json : file, button("Send", send, "primary"), output];
}

function route(path: string, { description, requestBody, responses }: Operation): HTMLElement {
  const schemaIn = (content: Content) => Object.values(content)[0]!.schema;
  const request = schemas[nameOf(schemaIn(requestBody.content))]!;
  const answers = Object.entries(responses);
  return element(
    "section",
    {},
    element("h2", {}, `POST ${path}`),
    element("p", {}, description),
    element("h3", {}, Object.keys(requestBody.content).join()),
    fields(request),
    element("h3", {}, "Responses"),
    table(answers.map(([status, one]) => [status, schemaIn(one.content), one.description])),
    element("h3", {}, "Try it"),
    ...trial(path, request),
  );
}

byId("about").textContent = spec.info.description;
byId("routes").append(
  ...Object.entries<{ post: Operation }>(spec.paths).map(([path, { post }]) => route(path, post)),
);
for (const [id, schema] of Object.entries(schemas)) {
  const about = element("p", {}, schema.description ?? "");
  byId("schemas").append(element("h3", { id }, id), about, fields(schema));
}
