// The table of contents follows the scroll, and folds away on a phone.
import { fragment, request, toast } from "./dom.js";

const contents = document.querySelector("#contents");
const toggle = document.querySelector("#contents-toggle");
const sections = [...document.querySelectorAll(".book section")];
const links = new Map([...contents.querySelectorAll("li > a")].map((link) => [decodeURIComponent(link.hash.slice(1)), link]));
let current = null;
let unfolded = []; // by the scroll, not by the reader

function sectionInView() {
  const quote = document.querySelector("mark#quote");
  const quoteTop = quote?.getBoundingClientRect().top;
  if (!location.hash.includes("--") && quoteTop > 0 && quoteTop < innerHeight / 2) return quote.closest("section");
  const line = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 24;
  return sections.findLast((section) => section.getBoundingClientRect().top <= line) ?? sections[0];
}

function follow() {
  const link = links.get(sectionInView()?.id);
  if (!link || link === current) return;
  current?.removeAttribute("aria-current");
  current = link;
  link.setAttribute("aria-current", "location");
  for (const branch of unfolded) branch.open = false;
  unfolded = [...contents.querySelectorAll("details:not([open])")].filter((branch) => branch.parentNode.contains(link));
  for (const branch of unfolded) branch.open = true;
  reveal();
}

function reveal() {
  if (!current) return;
  const [box, frame] = [current.getBoundingClientRect(), contents.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom) contents.scrollTop += box.top - frame.top - frame.height / 3;
}

function showContents(open) {
  contents.classList.toggle("open", open);
  toggle.setAttribute("aria-expanded", open);
  reveal();
}

async function fillBranch({ target: branch }) {
  if (!branch.open || branch.querySelector("ul")) return;
  try {
    const response = await request(`${contents.dataset.branches}?${new URLSearchParams({ section: branch.dataset.section })}`);
    const list = fragment(await response.text());
    if (!branch.querySelector("ul")) branch.append(list);
  } catch (error) {
    toast(error.message);
  }
}

contents.addEventListener("toggle", fillBranch, { capture: true });
toggle.addEventListener("click", (event) => {
  event.preventDefault();
  showContents(!contents.classList.contains("open"));
});
contents.addEventListener("click", ({ target }) => target.closest("a") && showContents(false));
addEventListener("keydown", ({ key }) => key === "Escape" && showContents(false));
addEventListener("scroll", follow, { passive: true });
showContents(false);
follow();
