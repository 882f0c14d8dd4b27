// Writes the TypeScript types of the records from their JSON Schema.

import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

// The generator would copy a definition for each reference that has a description of its own.
const schema = JSON.parse(await readFile("../schema/ninefold.schema.json", "utf8"), (_, value) =>
  value?.$ref && value.description
    ? { description: value.description, anyOf: [{ $ref: value.$ref }] }
    : value,
);
const types = await compile(schema, schema.title, {
  additionalProperties: false,
  bannerComment: "// Generated from ninefold.schema.json.",
  style: { printWidth: 110 },
});
await writeFile("src/records.ts", types);
