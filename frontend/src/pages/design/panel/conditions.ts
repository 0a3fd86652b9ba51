// An element's `if` and `unless` as a list of tests, all of which must hold.

import type { Value, Written } from "../types";
import { isMapping, listOf, textOf } from "./values";

export type Verb = "is" | "oneOf" | "isNot" | "noneOf" | "filled" | "blank" | "yes" | "no";

export interface Test {
  field: string;
  verb: Verb;
  values: string[];
}

export interface Condition {
  tests: Test[];
  /** It is hidden where all the tests of any one of these hold together. Each has two or more. */
  exceptions: Test[][];
}

export type WrittenCondition = { if: Value | null; unless: Value | null };

const OPPOSITE: Record<Verb, Verb> = {
  is: "isNot",
  isNot: "is",
  oneOf: "noneOf",
  noneOf: "oneOf",
  blank: "filled",
  filled: "blank",
  yes: "no",
  no: "yes",
};

export const isDenial = ({ verb }: Pick<Test, "verb">) => ["isNot", "noneOf", "no"].includes(verb);
export const takesOne = (verb: Verb) => verb === "is" || verb === "isNot";
export const takesSeveral = (verb: Verb) => verb === "oneOf" || verb === "noneOf";

/** A cell equals this exactly when it is filled. It serves among exceptions. */
const itselfIfFilled = (field: string) => `{${field}|-}`;

function testsOf(written: Written | undefined): Test[] {
  if (typeof written === "string") return [{ field: written, verb: "yes", values: [] }];
  return Object.entries(isMapping(written) ? written : {}).map(([field, wanted]): Test => {
    const values = Array.isArray(wanted) ? listOf(wanted).map(textOf) : [textOf(wanted)];
    if (values.length !== 1) return { field, verb: values.length ? "oneOf" : "yes", values };
    if (values[0] === itselfIfFilled(field)) return { field, verb: "filled", values: [] };
    return values[0] === "" ? { field, verb: "blank", values: [] } : { field, verb: "is", values };
  });
}

const opposite = (test: Test): Test => ({ ...test, verb: OPPOSITE[test.verb] });

export function readCondition(when: Written | undefined, unless: Written | undefined): Condition {
  const exceptions = Array.isArray(unless) ? unless : [unless];
  return tidied({ tests: testsOf(when), exceptions: exceptions.map(testsOf) });
}

/** A lone exception reads better as the opposite test. */
export function tidied({ tests, exceptions }: Condition): Condition {
  const lone = exceptions.filter((together) => together.length === 1).flat();
  return {
    tests: [...tests, ...lone.map(opposite)],
    exceptions: exceptions.filter((together) => together.length > 1),
  };
}

function wantedBy({ field, verb, values }: Test): Value {
  if (verb === "filled") return itselfIfFilled(field);
  if (verb === "blank") return "";
  if (verb === "yes") return [];
  return values.length === 1 ? (values[0] ?? "") : values;
}

function written(tests: Test[]): Value | null {
  const [first] = tests;
  if (!first) return null;
  if (tests.length === 1 && first.verb === "yes") return first.field;
  return Object.fromEntries(tests.map((test) => [test.field, wantedBy(test)]));
}

/** Each mapping tests a field only once. Null if that won't do. */
export function writeCondition({ tests, exceptions }: Condition): WrittenCondition | null {
  const denied = tests.filter((test) => isDenial(test) || test.verb === "filled");
  const when = tests.filter((test) => !denied.includes(test));
  const hiding = [...denied.map((test) => [opposite(test)]), ...exceptions];
  if ([when, ...hiding].some(repeatsAField)) return null;
  const unless = hiding.flatMap((together) => written(together) ?? []);
  return { if: written(when), unless: unless.length > 1 ? unless : (unless[0] ?? null) };
}

const repeatsAField = (tests: Test[]) => new Set(tests.map((t) => t.field)).size < tests.length;
