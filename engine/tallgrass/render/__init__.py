"""Forms, answers and charts as HTML and SVG, and answers as text and JSON."""
