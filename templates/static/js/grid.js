// A fact that is a board of spaces with edges between them. Without `change` it is only a picture.
import { blank, labelOf, optionsOf, swatch, traits } from "./controls.js";
import { button, el, icon } from "./dom.js";

const FIRST_SIZE = [3, 4];
const table = (height, width, cell) =>
  Array.from({ length: height }, (_, r) => Array.from({ length: width }, (_, c) => cell(r, c)));

export function grid(schema, value, change) {
  const space = schema.properties.spaces.items.items;
  const edge = schema.properties.across.items.items;
  const most = schema.properties.spaces.maxItems;
  const edgeValues = optionsOf(edge).map(([option]) => option);
  const frame = el("div");
  let board = value ?? {};
  let height = Math.min(board.spaces?.length || FIRST_SIZE[0], most);
  let width = Math.min(board.spaces?.[0]?.length || FIRST_SIZE[1], most);
  let brush; // [property, value]

  /** Fit the board to its size, keeping what it has. */
  function fit() {
    board = {
      spaces: table(height, width, (r, c) => ({ ...blank(space), ...board.spaces?.[r]?.[c] })),
      across: table(height + 1, width, (r, c) => board.across?.[r]?.[c] ?? edge.default),
      down: table(height, width + 1, (r, c) => board.down?.[r]?.[c] ?? edge.default),
    };
    const piece = (r, c) => {
      const [row, column] = [r >> 1, c >> 1];
      if (r % 2) return c % 2 ? drawSpace(row, column) : drawEdge("down", row, column);
      return c % 2 ? drawEdge("across", row, column) : el("i", { class: "post" });
    };
    const drawn = el("div", { class: "board" }, table(2 * height + 1, 2 * width + 1, piece).flat());
    drawn.style.setProperty("--columns", width);
    frame.replaceChildren(drawn);
  }

  /** An element that `paint` draws, and that `tap` changes unless this is a picture. */
  function tappable(attributes, paint, tap) {
    const node = change ? button({ ...attributes, onclick: () => (tap(), paint(node), change(board)) }) : el("div", attributes);
    paint(node);
    return node;
  }

  function drawSpace(r, c) {
    const item = board.spaces[r][c];
    const marks = el("span", { class: "marks" });
    const paint = (node) =>
      node.replaceChildren(
        el("span", { class: "unseen" }, `Row ${r + 1}, column ${c + 1}: `),
        ...traits(space, item).map(([held, words]) => el("span", { class: "trait" }, swatch(held), words)),
        marks);
    const tap = () => (item[brush[0]] = item[brush[0]] === brush[1] ? blank(space)[brush[0]] : brush[1]);
    return tappable({ class: "space", "data-at": `${r},${c}` }, paint, tap);
  }

  function drawEdge(part, r, c) {
    const side = part === "across" ? (r < height ? "Above" : "Below") : c < width ? "Left of" : "Right of";
    const where = `${side} row ${Math.min(r + 1, height)}, column ${Math.min(c + 1, width)}`;
    const index = () => edgeValues.indexOf(board[part][r][c]);
    const paint = (node) => {
      node.dataset.edge = index();
      if (change) node.setAttribute("aria-label", `${where}: ${labelOf(edge, board[part][r][c])}`);
    };
    return tappable({ class: `edge ${part}` }, paint, () => (board[part][r][c] = edgeValues[(index() + 1) % edgeValues.length]));
  }

  function palette() {
    const brushes = [];
    const groups = Object.entries(space.properties).map(([name, fact]) => {
      const options = optionsOf(fact, Infinity).filter(([option]) => option !== fact.default);
      const buttons = options.map(([option, label]) => {
        const take = ({ currentTarget }) => {
          brush = [name, option];
          for (const node of brushes) node.setAttribute("aria-pressed", node === currentTarget);
        };
        return button({ onclick: take }, swatch(option), label);
      });
      brushes.push(...buttons);
      return el("fieldset", {}, el("legend", {}, fact.title), el("div", { class: "picks" }, buttons));
    });
    brushes[0].click();
    return groups;
  }

  function sizer(label, read, write) {
    const shown = el("output", {}, `${read()}`);
    const step = (by) => () => {
      write(Math.min(Math.max(read() + by, 1), most));
      shown.value = read();
      fit();
      change(board);
    };
    return el("fieldset", {}, el("legend", {}, label), el("div", { class: "stepper" },
      button({ "aria-label": `Fewer ${label.toLowerCase()}`, onclick: step(-1) }, icon("minus")),
      shown,
      button({ "aria-label": `More ${label.toLowerCase()}`, onclick: step(1) }, icon("plus"))));
  }

  /** Set the whole rim in one tap, as most boards are closed all round. */
  function rim(option) {
    for (const row of [board.across[0], board.across[height]]) row.fill(option);
    for (const row of board.down) row[0] = row[width] = option;
    fit();
    change(board);
  }

  fit();
  const sample = (index) => el("i", { class: "edge across", "data-edge": index });
  const key = el("p", { class: "key" }, optionsOf(edge).map(([, label], index) => el("span", {}, sample(index), label)));
  if (!change) return el("div", { class: "grid" }, frame, key);
  const rims = optionsOf(edge).map(([option, label]) => button({ onclick: () => rim(option) }, label));
  return el("div", { class: "grid" },
    el("p", { class: "hint" }, "Tap a line to change it. Choose a piece below, then tap spaces to put it down or take it off."),
    frame,
    key,
    palette(),
    el("fieldset", {}, el("legend", {}, "All round the outside"), el("div", { class: "picks" }, rims)),
    el("div", { class: "sizes" }, sizer("Rows", () => height, (n) => (height = n)), sizer("Columns", () => width, (n) => (width = n))));
}
