"""HTML for Jupyter."""


def figure(svg: str, words_html: str) -> str:
    """A picture with its words beside it, for a notebook."""
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:1em 2em;align-items:flex-start">'
        f'<div>{svg}</div><div style="flex:1 1 16em;max-width:36em;overflow-wrap:anywhere">{words_html}</div></div>'
    )
