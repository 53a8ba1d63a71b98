site_name: Tall Grass
site_description: Travel and downtime rules for three fan-made Pokémon tabletop games, with calculators that show their working.
copyright: An unofficial fan work, not endorsed by the owners of Pokémon or the makers of these games.
strict: true
# `repo_url` stays unset: Material would call GitHub from every page.

extra:
  # The table's house rules. `--house-rules` takes the place of this setting.
  house_rules: house-rules.toml
  # OWNER/NAME on GitHub, for the guide to link to. GitHub Actions sets it.
  repository: !ENV [GITHUB_REPOSITORY, ""]

theme:
  name: material
  custom_dir: overrides
  font: false
  favicon: assets/icons/icon.svg
  icon:
    logo: material/grass
  features:
    - navigation.instant
    - navigation.tabs
    - navigation.sections
    - navigation.indexes
    - navigation.footer
    - navigation.prune
    - toc.follow
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/theme-light-dark, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Follow the system }

# `search` is left out: it builds its index as each page loads, just when Python is starting.
# The tallgrass plugin brings a search that waits until it is opened.
plugins:
  - macros:
      on_error_fail: true
      on_undefined: strict
  - tallgrass

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - pymdownx.details
  - pymdownx.highlight:
      use_pygments: false # its colours lack contrast on this background
  - pymdownx.superfences
  - toc:
      permalink: true

# Pages include the files that start with _, and the plugin publishes the scripts and styles.
# The rest are Material's, and no page asks for them: its search, source maps and icon.
exclude_docs: |
  _*
  /assets/css/
  /assets/js/
  /assets/javascripts/lunr/
  /assets/javascripts/workers/
  /assets/javascripts/*.map
  /assets/stylesheets/*.map
  /assets/images/favicon.png

# Those under about/ say `audience: makers`. The credits link to them, and search finds them.
not_in_nav: |
  /view.md
  /about/campaign-file.md
  /about/contributing.md
  /about/reference.md
  /about/speed.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - Hex travel:
      - hex/index.md
      - hex/day.md
      - hex/movement.md
      - hex/routes.md
      - hex/encounters.md
      - hex/lost.md
      - hex/food.md
      - hex/screen.md
  - Watch travel:
      - watch/index.md
      - watch/pace.md
      - watch/watches.md
      - watch/marching.md
      - watch/food.md
      - watch/screen.md
  - Downtime:
      - downtime/index.md
      - downtime/basics.md
      - downtime/camping.md
      - downtime/tutoring.md
      - downtime/research.md
      - downtime/screen.md
  - Tools:
      - tools/index.md
  - A-Z index: a-z.md
  - Campaign: campaign.md
  - About:
      - about/rulings.md
      - about/look-alikes.md
      - about/running-a-campaign.md
      - about/the-map.md
      - about/map-files.md
      - about/players-link.md
      - about/backups.md
      - about/house-rules.md
      - about/your-own-handbook.md
      - about/charts.md
      - about/browsers.md
      - about/credits.md
