project:
  output-dir: _docs

website:
  title: "postag_study"
  site-url: "/"
  description: "Does this preprocessing step help my model? A course and a tool, with honest error bars."
  repo-branch: main
  repo-url: ""
