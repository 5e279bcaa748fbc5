"""Result -> a view -> text, HTML, JSON or JUnit. Renderers are given views, never results."""
