project:
  type: website

format:
  html:
    theme: cosmo
    toc: true
    html-math-method: mathml  # needs no script from the network
    css: styles.css
    tbl-colwidths: false
    code-overflow: wrap
    code-block-font-size: 0.8rem
    grid:
      body-width: 1000px
      margin-width: 180px

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating

metadata-files: [nbdev.yml, sidebar.yml]
