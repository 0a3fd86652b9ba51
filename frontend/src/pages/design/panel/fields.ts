// The field of one part of a value, such as a number of a list.

import type { Value, Written } from "../types";
import type { Field, Key } from "./types";

/** `whole` gives the field's new value, when this part has changed. */
export function partOf(
  field: Field,
  part: { label: string; value: Written | undefined; key?: Key },
  whole: (value: Value) => Value | Written,
): Field {
  return {
    ...field,
    key: { ...(part.key ?? field.key), required: true },
    label: part.label,
    value: part.value ?? null,
    set: (value) => field.set(whole(value ?? "") as Value | null),
  };
}
