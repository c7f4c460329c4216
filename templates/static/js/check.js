// The Check tab: the ruling follows the form, tap by tap.
import { share } from "./dialogs.js";
import { newest, on, postJson } from "./dom.js";
import { drawMarks, fields } from "./form.js";

const form = document.querySelector("#facts");
const ruling = document.querySelector("#ruling");
const glance = document.querySelector("#glance");
const schema = JSON.parse(form.dataset.schema);
const examples = JSON.parse(form.dataset.examples);
let facts = JSON.parse(form.dataset.facts);
let examplesShown = 0;

const rule = newest(
  async () => (await postJson(form.action, { facts })).text(),
  (result) => {
    ruling.replaceChildren(result);
    const query = Object.keys(facts).length ? `?${new URLSearchParams({ facts: JSON.stringify(facts) })}` : "";
    history.replaceState(null, "", form.action + query);
    echoRuling();
  },
);

/** Repeat the ruling where the player is looking: at the field that it needs, and above the tabs. */
function echoRuling() {
  const { missing = "[]", marks = "[]" } = ruling.querySelector(".reply")?.dataset ?? {};
  const [needed] = JSON.parse(missing);
  drawMarks(form, JSON.parse(marks));
  for (const field of form.querySelectorAll("[data-fact]")) {
    field.classList.toggle("needed", field.dataset.fact === needed);
    if (field.dataset.fact === needed) field.closest("details")?.setAttribute("open", "");
  }
  glance.replaceChildren(ruling.querySelector(".verdict, .notice").cloneNode(true));
  glance.querySelector(".footing")?.replaceChildren(ruling.querySelector(".answer, blockquote")?.textContent ?? "");
}

function fill(given) {
  facts = given;
  form.querySelector(".fields").replaceChildren(...fields(schema, facts, rule));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await rule();
  ruling.scrollIntoView({ block: "nearest" });
});
form.querySelector("#example").hidden = !examples.length;
form.querySelector("#example").addEventListener("click", () => {
  fill(structuredClone(examples[examplesShown++ % examples.length]));
  rule();
});
form.querySelector("#clear").addEventListener("click", () => {
  fill({});
  rule();
});
on("click", "#share-ruling", async () => {
  const stored = await (await postJson(form.dataset.rule, { facts })).json();
  await share(`/answers/${stored.share}`);
});
new IntersectionObserver((seen) => (glance.hidden = seen.at(-1).isIntersecting), { rootMargin: "0px 0px -140px" }).observe(ruling);

fill(facts);
echoRuling();
