// On a wide screen the rulebook lies beside the chat, open at the latest quote.
import { game } from "./conversation.js";
import { newest, request } from "./dom.js";

const pane = document.querySelector("#pane");
const isOpen = () => pane.offsetParent !== null;
const inBook = (link) => link.origin === location.origin && [`${game}/rulebook`, `${game}/page`].includes(link.pathname);
const latestQuote = () => [...(document.querySelector("#turns .turn:last-child")?.querySelectorAll(".cite") ?? [])].find(inBook)?.href;

const show = newest(
  async (address) => {
    const url = new URL(address, location);
    url.searchParams.set("pane", 1);
    return (await request(url)).text();
  },
  (result, address) => {
    pane.replaceChildren(result);
    const target = document.getElementById(decodeURIComponent(new URL(address, location).hash.slice(1)));
    const below = target ? target.getBoundingClientRect().top - pane.getBoundingClientRect().top : -pane.scrollTop;
    pane.scrollTop += below - (target?.matches("mark") ? pane.clientHeight / 4 : 24);
  },
);

const restore = () => isOpen() && show(history.state?.pane ?? latestQuote() ?? pane.dataset.start);

document.addEventListener("click", (event) => {
  const link = event.target.closest?.("main a");
  if (!link || !inBook(link) || !isOpen() || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState({ pane: link.href }, ""); // So that Back stays in the conversation.
  show(link.href).then(() => pane.focus({ preventScroll: true }));
});
document.addEventListener("answered", () => {
  history.replaceState(null, "");
  restore();
});
addEventListener("popstate", () => {
  // An earlier entry may be from before the conversation had an id.
  history.replaceState(history.state, "", document.querySelector(".tabs a").href);
  restore();
});
addEventListener("resize", () => pane.firstChild || restore());
restore();
