# The programs that build and check the manual.
channels: [conda-forge]
dependencies: [mdbook=0.5.2, lychee=0.23.0]
