project:
  output-dir: _docs

website:
  title: "saintg"
  site-url: "/"
  description: "Fine-tune Hugging Face language models with small routed deltas, on the hardware you have"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
