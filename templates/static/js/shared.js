import { drawPictures } from "./rulings.js";

document.querySelectorAll("[data-check]").forEach(drawPictures);
