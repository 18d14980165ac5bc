id: image-without-alt-text
title: Image has no description
severity: low
once: file
message: The image has no text that describes it.
languages: [markdown]
check: image-without-alt-text
lesson:
  why: A reader who cannot see the image, or for whom it does not load, gets nothing in its place.
  fix:
    - Say between the square brackets what the image shows.
  links: [https://www.w3.org/WAI/tutorials/images/]
examples:
  - language: markdown
    bad: |
      ![](https://example.com/flow.png) <!-- want -->
    good: |
      ![An order moves from cart to payment to shipping](https://example.com/flow.png)
    quiet:
      - "Write `![](file.png)` to show an image."
