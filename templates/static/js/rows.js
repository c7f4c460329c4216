// A fact that is a list, such as the steps of a path. Without `change` it is only a picture.
import { PLAIN, blank, traits } from "./controls.js";
import { button, el, icon } from "./dom.js";

export function rows(schema, value, change) {
  const items = Array.isArray(value) ? value.map((row) => ({ ...blank(schema.items), ...row })) : [];
  const noun = (schema.items.title ?? "row").replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const list = el("ol");
  const adder = button({ onclick: add }, icon("plus"), `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`);
  const summary = (item) => traits(schema.items, item).map(([, words]) => words).join(" · ") || `Plain ${noun}`;

  function changed() {
    [...list.children].forEach((row, index) => (row.dataset.at = index));
    adder.disabled = items.length >= schema.maxItems;
    change(items.length ? items : undefined);
  }

  function unfold(row) {
    for (const other of list.querySelectorAll("details[open]")) other.open = false;
    row.querySelector("details").open = true;
  }

  function add() {
    items.push(blank(schema.items));
    list.append(draw(items.at(-1)));
    unfold(list.lastChild);
    changed();
  }

  function editor(item, words) {
    return Object.entries(schema.items.properties).map(([name, fact]) => {
      const control = () =>
        PLAIN[fact["x-kind"]](fact, item[name] ?? undefined, (value) => {
          // A row is never partly unknown, so a second tap goes back to the default.
          item[name] = value ?? blank(schema.items)[name];
          if (value === undefined && !box.querySelector("input")) box.lastChild.replaceWith(control());
          words.textContent = summary(item);
          changed();
        });
      const box = el("fieldset", {}, el("legend", {}, fact.title), control());
      return box;
    });
  }

  function draw(item) {
    const words = el("span", { class: "words" }, summary(item));
    const line = [words, el("span", { class: "marks" })];
    const row = el("li", { "data-at": items.indexOf(item) });
    const remove = () => {
      items.splice(items.indexOf(item), 1);
      row.remove();
      changed();
      adder.focus();
    };
    if (!change) row.append(el("div", { class: "line" }, line));
    else row.append(
      el("details", {}, el("summary", { class: "line" }, line), editor(item, words)),
      button({ class: "quiet", "aria-label": `Remove this ${noun}`, onclick: remove }, icon("no")));
    return row;
  }

  list.append(...items.map(draw));
  return el("div", { class: "rows" }, list, change && adder);
}
