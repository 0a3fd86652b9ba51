// pnp's own words. They work as in components/messages.py, and share its catalogues.

export interface Catalogue {
  /** Each message's translation, or one for each plural form. */
  messages: Record<string, string[]>;
  /** Which plural form each count from 0 to 199 takes. */
  plurals: number[];
}

type Fields = Record<string, string | number>;

let catalogue: Catalogue = { messages: {}, plurals: [] };

export function setCatalogue(given: Catalogue): void {
  catalogue = given;
}

function translation(key: string, form = 0): string | undefined {
  const forms = catalogue.messages[key]; // "constructor" finds a function
  return Array.isArray(forms) ? forms[form] : undefined;
}

function filled(pattern: string, fields: Fields): string {
  return pattern.replace(/\{(\w+)\}/g, (whole, name: string) => String(fields[name] ?? whole));
}

/** Write a whole sentence as a plain string, and name each {field}. Call it while rendering. */
export function tr(english: string, fields: Fields = {}): string {
  return filled(translation(english) ?? english, fields);
}

/** For English that is also used elsewhere, in a sense that translates otherwise. */
export function trIn(context: string, english: string, fields: Fields = {}): string {
  return filled(translation(`${context}\u0004${english}`) ?? english, fields);
}

/** For a message that depends on a number, which is its field {count}. */
export function trN(one: string, many: string, count: number, fields: Fields = {}): string {
  const form = catalogue.plurals[count < 200 ? count : 100 + (count % 100)];
  const english = count === 1 ? one : many;
  return filled(translation(one, form) ?? english, { count, ...fields });
}
