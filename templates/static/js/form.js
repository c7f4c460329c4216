// A form generated from the JSON Schema of a check's facts.
import { PLAIN, labelOf } from "./controls.js";
import { el } from "./dom.js";
import { grid } from "./grid.js";
import { rows } from "./rows.js";

const CONTROLS = { ...PLAIN, rows, grid };

function usualOf(schema) {
  const usual = schema["x-usual"];
  return usual == null || Array.isArray(usual) ? null : el("small", {}, `usually: ${labelOf(schema, usual)}`);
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

/** Draw a ruling's marks on the rows and spaces inside `root`. */
export function drawMarks(root, marks) {
  for (const place of root.querySelectorAll("[data-at]")) {
    const fact = place.closest("[data-fact]").dataset.fact;
    const here = marks.filter((mark) => mark.fact === fact && mark.at.join() === place.dataset.at);
    place.dataset.tone = ["bad", "good", "note"].find((tone) => here.some((mark) => mark.tone === tone)) ?? "";
    place.querySelector(".marks").replaceChildren(...here.map((mark) => el("span", { class: mark.tone }, mark.label)));
  }
}

/** A list or a grid as a picture, with no controls. */
export const picture = (name, schema, value) =>
  el("div", { class: "picture", "data-fact": name }, CONTROLS[schema["x-kind"]](schema, value, null));

export const isShaped = (schema) => !(schema["x-kind"] in PLAIN);
