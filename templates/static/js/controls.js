// A control for each plain kind of fact. Each takes the fact's schema, its value (undefined if unknown)
// and a function to call with every new value, and returns an element.
import { button, el, icon } from "./dom.js";

const FEW = 12; // a range with no more values than this is shown as buttons

/** The values that a fact can take with their labels, or null if they are too many to show. */
export function optionsOf(schema) {
  const kind = schema["x-kind"];
  if (kind === "flag") return [[true, "Yes"], [false, "No"]];
  if (kind === "number") {
    const count = schema.maximum - schema.minimum + 1;
    return count <= FEW ? Array.from({ length: count }, (_, step) => [schema.minimum + step, `${schema.minimum + step}`]) : null;
  }
  const labels = schema["x-labels"] ?? schema.items?.["x-labels"];
  return labels ? Object.entries(labels) : null;
}

function picks(options, isPressed, press) {
  const buttons = options.map(([value, label]) => button({ onclick: () => (press(value), paint()) }, label));
  const paint = () => buttons.forEach((node, index) => node.setAttribute("aria-pressed", isPressed(options[index][0])));
  paint();
  return el("div", { class: typeof options[0][0] === "number" ? "picks figures" : "picks" }, buttons);
}

/** One of a few. A second tap makes the fact unknown again. */
function choice(schema, value, change) {
  return picks(optionsOf(schema), (option) => option === value, (option) => change((value = option === value ? undefined : option)));
}

function choices(schema, value, change) {
  const NONE = Symbol();
  const toggled = (option) => (value?.includes(option) ? value.filter((other) => other !== option) : [...(value ?? []), option]);
  const isPressed = (option) => Array.isArray(value) && (option === NONE ? !value.length : value.includes(option));
  const press = (option) => change((value = option !== NONE ? toggled(option) : isPressed(NONE) ? undefined : []));
  return picks([...optionsOf(schema), [NONE, "None"]], isPressed, press);
}

const numberIn = (input) => (input.value === "" ? undefined : Number(input.value));

function numberBox(label, value, oninput, signed = false) {
  // A phone's number pad has no minus sign.
  return el("input", { type: "number", inputmode: signed ? null : "numeric", placeholder: "?", "aria-label": label, value, oninput });
}

function number(schema, value, change) {
  if (optionsOf(schema)) return choice(schema, value, change);
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const input = numberBox(schema.title, value, () => change(numberIn(input)), minimum < 0);
  const step = (by) => () => {
    input.value = Math.min(Math.max((numberIn(input) ?? 0) + by * (schema.multipleOf ?? 1), minimum), maximum);
    change(numberIn(input));
  };
  return el("div", { class: "stepper" },
    button({ "aria-label": `${schema.title}: less`, onclick: step(-1) }, icon("minus")),
    input,
    button({ "aria-label": `${schema.title}: more`, onclick: step(1) }, icon("plus")));
}

/** Each roll, or only their total. */
function dice(schema, value, change) {
  const rolled = () => {
    const values = rolls.map(numberIn);
    total.value = "";
    change(values.includes(undefined) ? undefined : values);
  };
  const summed = () => {
    for (const roll of rolls) roll.value = "";
    change(numberIn(total));
  };
  const rolls = Array.from({ length: schema["x-count"] }, (_, index) => numberBox(`${schema.title}: roll ${index + 1}`, value?.[index], rolled));
  const total = numberBox(`${schema.title}: total`, Array.isArray(value) ? null : value, summed);
  return el("div", { class: "dice" }, rolls, el("span", {}, "or in total"), total);
}

export const CONTROLS = { flag: choice, choice, choices, number, dice };
