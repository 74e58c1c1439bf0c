# conda env create -f environment.yml, then: conda activate reviewkit, and: reviewkit lab
# pip installs the packages, so that constraints.txt alone holds the tested versions.
name: reviewkit
channels: [conda-forge, nodefaults]
dependencies:
  - python>=3.11,<3.14
  - pip
  - pip:
      - --constraint constraints.txt
      - jupyterlab
      - ipywidgets
      - pandas
      - plotly
      - scikit-learn
      - gensim
      - --editable .
