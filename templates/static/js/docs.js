// "Try it" on the API's page.
import { UNREACHABLE } from "./dom.js";

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const values = new FormData(form);
  const url = form.dataset.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values.get(name)));
  const options = { method: form.dataset.method, body: values.get("body"), headers: { "Content-Type": "application/json" } };
  const shown = form.querySelector("pre");
  shown.textContent = await fetch(url, options)
    .then(async (response) => `${response.status}\n${JSON.stringify(await response.json(), null, 2)}`)
    .catch(() => UNREACHABLE);
  shown.hidden = false;
});
