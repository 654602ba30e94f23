"""What is kept between visits. docs/formats.md describes it."""
