export interface Cursor {
  bytes: Uint8Array;
  at: number;
}

/** One value's form in bytes. Each says how it is written and how it is read, so the two cannot drift apart. */
export interface Field<Value> {
  write(cursor: Cursor, value: Value): void;
  read(cursor: Cursor): Value;
}

/** A whole number from 0 up, at seven bits a byte. */
export const whole: Field<number> = {
  write(cursor, value): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) cursor.bytes[cursor.at++] = 128 + (rest % 128);
    cursor.bytes[cursor.at++] = rest;
  },
  read(cursor): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = cursor.bytes[cursor.at++];
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  },
};

const numbered = <Value>(
  toNumber: (value: Value) => number,
  from: (number: number) => Value,
): Field<Value> => ({
  write: (cursor, value) => whole.write(cursor, toNumber(value)),
  read: (cursor) => from(whole.read(cursor)),
});

export const flag: Field<boolean> = numbered(Number, Boolean);

export const fraction = (parts: number): Field<number> =>
  numbered(
    (value) => Math.round(value * parts),
    (count) => count / parts,
  );

export const oneOf = <Value>(values: readonly Value[]): Field<Value> =>
  numbered(
    (value) => values.indexOf(value),
    (index) => values[index],
  );

export const bytes: Field<Uint8Array> = {
  write(cursor, value): void {
    whole.write(cursor, value.length);
    cursor.bytes.set(value, cursor.at);
    cursor.at += value.length;
  },
  read(cursor): Uint8Array {
    const length = whole.read(cursor);
    cursor.at += length;
    return cursor.bytes.subarray(cursor.at - length, cursor.at);
  },
};

export const nullable = <Value>(field: Field<Value>): Field<Value | null> => ({
  write(cursor, value): void {
    flag.write(cursor, value !== null);
    if (value !== null) field.write(cursor, value);
  },
  read: (cursor) => (flag.read(cursor) ? field.read(cursor) : null),
});

export const list = <Item>(field: Field<Item>): Field<Item[]> => ({
  write(cursor, items): void {
    whole.write(cursor, items.length);
    for (const item of items) field.write(cursor, item);
  },
  read(cursor): Item[] {
    const items: Item[] = [];
    for (let left = whole.read(cursor); left > 0; left--) items.push(field.read(cursor));
    return items;
  },
});

export function record<Shape>(fields: { [Key in keyof Shape]: Field<Shape[Key]> }): Field<Shape> {
  const keys = Object.keys(fields) as (keyof Shape)[];
  const blank = Object.fromEntries(keys.map((key) => [key, null])) as Shape;
  return {
    write(cursor, value): void {
      for (const key of keys) fields[key].write(cursor, value[key]);
    },
    read(cursor): Shape {
      // An object that grew key by key would end up as a slow dictionary.
      const value = { ...blank };
      for (const key of keys) value[key] = fields[key].read(cursor);
      return value;
    },
  };
}
