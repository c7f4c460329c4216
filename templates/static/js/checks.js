// Narrow a long list of checks as the player types.
const filter = document.querySelector("#filter");
const LONG = 12;

if (document.querySelectorAll(".checks li").length > LONG) filter.hidden = false;
filter?.addEventListener("input", ({ target }) => {
  const words = target.value.toLowerCase().split(" ");
  for (const topic of document.querySelectorAll(".topic")) {
    const heading = topic.querySelector("h3")?.textContent ?? "";
    for (const check of topic.querySelectorAll("li")) {
      check.hidden = !words.every((word) => `${heading} ${check.textContent}`.toLowerCase().includes(word));
    }
    topic.hidden = !topic.querySelector("li:not([hidden])");
  }
});
