// Points the examples on the page about the API at the server that sent it.

const server = new URL(".", location.href).href.slice(0, -1);
for (const example of document.querySelectorAll("pre"))
  example.textContent = example.textContent.replaceAll("localhost:8080", server);
