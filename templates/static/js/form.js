// A form generated from the JSON Schema of a check's facts.
import { CONTROLS, optionsOf } from "./controls.js";
import { el } from "./dom.js";

function usualOf(schema) {
  const label = optionsOf(schema)?.find(([value]) => value === schema["x-usual"])?.[1];
  const usual = label ?? (typeof schema["x-usual"] === "number" ? schema["x-usual"] : null);
  return usual === null ? null : el("small", {}, `usually: ${usual}`);
}

export function field(name, schema, value, change) {
  const legend = el("legend", {}, schema.description || schema.title, usualOf(schema), el("span", { class: "tag" }, "Needed"));
  return el("fieldset", { class: "field", "data-fact": name }, legend, CONTROLS[schema["x-kind"]](schema, value, change));
}

/** Fields that edit `facts` in place. Facts with a usual value wait behind a fold, unless one is given. */
export function fields(schema, facts, changed) {
  const make = ([name, fact]) =>
    field(name, fact, facts[name] ?? undefined, (value) => {
      if (value === undefined) delete facts[name];
      else facts[name] = value;
      changed();
    });
  const all = Object.entries(schema.properties);
  const rare = all.filter(([, fact]) => fact["x-usual"] != null);
  const plain = all.filter((pair) => !rare.includes(pair));
  if (rare.length < 3 || all.length < 7) return all.map(make);
  const open = !plain.length || rare.some(([name]) => name in facts);
  const fold = el("details", { class: "unusual", open }, el("summary", {}, `Anything special? (${rare.length} more)`), rare.map(make));
  return [...plain.map(make), fold];
}
