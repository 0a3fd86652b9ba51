// How keys depend on one another: which have a use now, and which must change together.

import type { DesignElement, Value } from "../types";
import type { Key } from "./types";
import { isOn, type Keys, listOf, type Mapping, textOf } from "./values";

const IN_A_FLOW = ["width", "height", "grow"];
const OF_A_FIGURE = ["radius", "corners", "points", "sides", "inset"];
const NEW_POLYGON_SIDES = 5;

/** A key that would do nothing is hidden, unless it is written. */
export function hasAUse(key: Key, keys: Mapping, element: DesignElement, path: string[]): boolean {
  const { name } = key;
  if (keys[name] !== undefined && keys[name] !== null) return true;
  const flows = element.placing === "row" || element.placing === "column";
  if (key.section === "room" || IN_A_FLOW.includes(name)) return flows;
  if (path.length === 0 && (name === "box" || name === "at")) return !flows;
  if (name === "scale") return element.placing === "free";
  if (name === "rotate") return element.kind !== "row" && element.kind !== "column";
  if (OF_A_FIGURE.includes(name) && element.kind !== "emblem")
    return suitsItsFigure(name, keys, path);
  if (name === "angle" && isOn(keys.radial)) return false;
  if (["angle", "radial", "stops"].includes(name)) return listOf(keys.gradient).length > 0;
  if (name === "border") return Boolean(keys.slice);
  if (name === "direction" || (name === "gap" && element.kind === "icon")) return "repeat" in keys;
  if (name === "align" && element.kind === "icon") return "repeat" in keys;
  return true;
}

function suitsItsFigure(name: string, keys: Mapping, path: string[]): boolean {
  if (path.at(-1) === "mask" && (keys.icon || keys.image)) return false;
  const figure = textOf(keys.shape ?? keys.clip ?? "rect");
  if (name === "points" || name === "sides") return figure === "polygon";
  if (name === "inset") return figure !== "line";
  return figure === "rect" || figure === "cut";
}

/** Set one key, with whatever pnp needs beside it and without whatever would contradict it. */
export function together(name: string, value: Value | null, keys: Mapping, path: string[]): Keys {
  const changes: Keys = { [name]: value };
  const clear = (...names: string[]) => {
    for (const other of names) if (other !== name && other in keys) changes[other] = null;
  };
  const isSet = value !== null && value !== 0 && value !== "0%";

  if (name === "shape" || name === "clip") {
    if (value !== "polygon") clear("points", "sides");
    else if (!keys.points && !keys.sides) changes.sides = NEW_POLYGON_SIDES;
  }
  if (name === "points" && isSet) clear("sides");
  if (name === "sides" && isSet) clear("points");
  const isPolygon = (keys.shape ?? keys.clip) === "polygon";
  if (name === "points" && !isSet && isPolygon) changes.sides = NEW_POLYGON_SIDES;

  if (name === "fill" && isSet) clear("gradient", "stops", "angle", "radial");
  if (name === "gradient") {
    if (!Array.isArray(value)) clear("stops", "angle", "radial");
    else if (value.length !== listOf(keys.stops).length) clear("stops");
  }

  if (["tile", "slice"].includes(name) && isSet) clear("tile", "slice", "fit", "focus", "turn");
  if (["fit", "focus", "turn"].includes(name) && isSet) clear("tile", "slice");
  if ("slice" in changes && !(name === "slice" && isSet)) clear("border");

  if (path.at(-1) === "mask" && isSet && ["shape", "icon", "image"].includes(name)) {
    clear("shape", "icon", "image", ...(name === "shape" ? [] : OF_A_FIGURE));
  }
  return changes;
}

/** The keys that all of these kinds have, with only the choices that suit them all. */
export function sharedKeys(kinds: Key[][]): Key[] {
  const [first = [], ...others] = kinds;
  return first.flatMap((key) => {
    const twins = others.map((keys) => keys.find((each) => each.name === key.name));
    if (twins.some((twin) => twin?.control !== key.control)) return [];
    const choices = key.choices.filter(({ value }) =>
      twins.every((twin) => twin?.choices.some((choice) => choice.value === value)),
    );
    return [{ ...key, choices }];
  });
}
