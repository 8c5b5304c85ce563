// Points the examples on the page about the API at the server that sent it.

const server = new URL(".", location.href).href.slice(0, -1);
for (const example of document.querySelectorAll("pre"))
  example.textContent = example.textContent.replaceAll("localhost:8080", server);

// The playground sends its problem along. One that is too large for a link is still in the history.
const wayBack = document.querySelector("header a");
if (wayBack instanceof HTMLAnchorElement && location.search === "?back") {
  wayBack.hash = location.hash;
  wayBack.addEventListener("click", (event) => {
    if (location.hash || history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}
