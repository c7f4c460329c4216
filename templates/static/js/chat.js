// Ask without leaving the page.
import { button, el, fragment, problem, request } from "./dom.js";
import { keepConversation } from "./tabs.js";

const composer = document.querySelector("#composer");
const turns = document.querySelector("#turns");
const { conversation, question: input } = composer.elements;
let queue = Promise.resolve(); // A follow-up needs the conversation that the question before it starts.

function ask(question) {
  const card = el("div", { class: "reply" }, el("p", { class: "waiting" }, el("span", { class: "spinner" }), "Looking it up…"));
  const turn = el("div", { class: "turn" }, el("p", { class: "question" }, question), card);
  document.querySelector(".welcome")?.remove();
  turns.append(turn);
  turn.scrollIntoView();
  queue = queue.then(async () => {
    try {
      const body = new URLSearchParams({ question, conversation: conversation.value });
      const reply = await (await request(composer.action, { method: "POST", body })).json();
      card.replaceWith(fragment(reply.html));
      conversation.value = reply.conversation;
      keepConversation(reply.conversation);
      history.replaceState(null, "", `?c=${reply.conversation}`);
    } catch (error) {
      const again = () => (turn.remove(), ask(question));
      card.replaceChildren(problem(error.message), button({ class: "retry", onclick: again }, "Try again"));
    }
    turn.scrollIntoView();
  });
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-ask]")) return;
  event.preventDefault();
  ask(new FormData(event.target, event.submitter).get("question").trim());
  if (event.target === composer) input.value = "";
});

async function watchModels(notice) {
  const response = await fetch("/readyz").catch(() => null);
  if (!response?.ok) return setTimeout(watchModels, 1500, notice);
  const failures = Object.entries((await response.json()).failed);
  notice.replaceWith(...failures.map(([model, why]) => problem(`Working without ${model}: ${why}`)));
}

keepConversation(conversation.value);
if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") turns.lastElementChild?.scrollIntoView();
const loading = document.querySelector("#loading");
if (loading) watchModels(loading);
