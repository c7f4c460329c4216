// A form generated from the JSON Schema of a check's facts.
import { PLAIN, labelOf } from "./controls.js";
import { el } from "./dom.js";
import { grid } from "./grid.js";
import { rows } from "./rows.js";

const CONTROLS = { ...PLAIN, rows, grid };
const SHORT = 6; // fields; a longer form folds some away

function usualOf(schema) {
  const usual = schema["x-usual"];
  return usual == null || Array.isArray(usual) ? null : el("small", {}, `usually: ${labelOf(schema, usual)}`);
}

export function field(name, schema, value, change) {
  const legend = el("legend", {}, schema.description || schema.title, usualOf(schema), el("span", { class: "tag" }, "Needed"));
  return el("fieldset", { class: schema["x-kind"] === "flag" ? "field flag" : "field", "data-fact": name }, legend, CONTROLS[schema["x-kind"]](schema, value, change));
}

/** Fields that edit `facts` in place. In a long form, the facts that seldom matter wait behind a fold. */
export function fields(schema, facts, changed) {
  const make = ([name, fact]) =>
    field(name, fact, facts[name] ?? undefined, (value) => {
      if (value === undefined) delete facts[name];
      else facts[name] = value;
      changed();
    });
  const all = Object.entries(schema.properties);
  const isIdle = (name, usual) => facts[name] == null || `${facts[name]}` === `${usual}`;
  const isRare = ([name, { "x-usual": usual }], index) => usual !== undefined && (usual !== null || index >= SHORT) && isIdle(name, usual);
  const rare = all.filter(isRare);
  const plain = all.filter((pair) => !rare.includes(pair));
  if (rare.length < 3 || all.length <= SHORT) return all.map(make);
  const fold = el("details", { class: "unusual", open: !plain.length }, el("summary", {}, `Anything special? (${rare.length} more)`), rare.map(make));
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
