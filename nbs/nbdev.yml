project:
  output-dir: _docs

website:
  title: "saintg"
  site-url: "/"
  description: "Adapt and shrink Hugging Face language models, on the hardware you have"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
