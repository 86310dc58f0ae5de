import { expect, test } from 'vitest';
import { z } from 'zod';
import { CALLS } from './contract';

/** The places in a JSON schema where a payload could be of any size or shape. */
function looseParts(schema, path) {
  const {
    type,
    properties = {},
    items,
    prefixItems = [],
    anyOf = [],
    oneOf = [],
    additionalProperties,
  } = schema;
  const isListed = 'enum' in schema || 'const' in schema;
  const loose = {
    string: !isListed && !schema.maxLength && !schema.format && !/^\^[^*+]+\$$/.test(schema.pattern),
    array: items && !schema.maxItems,
    object: additionalProperties !== false && !schema.propertyNames?.enum,
    undefined: !isListed && !schema.$ref && anyOf.length + oneOf.length === 0,
  };
  return [
    ...([type].flat().some((name) => loose[name]) ? [path] : []),
    ...Object.entries(properties).flatMap(([key, part]) => looseParts(part, `${path}.${key}`)),
    ...[items, additionalProperties, ...prefixItems, ...anyOf, ...oneOf].flatMap((part) =>
      part ? looseParts(part, path) : [],
    ),
  ];
}

/** JSON Schema has no word for bytes, so those are tried instead: they must refuse 4 MB. */
function markBoundedBytes({ zodSchema, jsonSchema }) {
  const takes = (size) => zodSchema.safeParse(new Uint8Array(size)).success;
  if (zodSchema.def.type === 'custom' && takes(1) && !takes(4_000_000)) jsonSchema.const = 'bytes';
}

const check = (name, input) =>
  looseParts(
    z.toJSONSchema(input, { io: 'input', unrepresentable: 'any', override: markBoundedBytes }),
    name,
  );

test('every payload is bounded in size and admits no unknown field', () => {
  expect(Object.entries(CALLS).flatMap(([name, { input }]) => check(name, input))).toEqual([]);
});

test('the check above finds what it looks for', () => {
  const input = z.object({ text: z.string().nullable(), list: z.array(z.int()), anything: z.unknown() });
  expect(check('call', input)).toEqual(['call', 'call.text', 'call.list', 'call.anything']);
});
