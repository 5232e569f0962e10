"""Tables and scores draw `avatar-SEAT`. This puts the face of whoever sits there in its place."""

from collections.abc import Sequence

from pageone.app.ui.markup import Node, picture


def portrait(face: int) -> Node:
    """A face that belongs to no seat, and that `with_faces` leaves alone."""
    return picture(f"avatar-{face}", "avatar.portrait")


def with_faces(page: Node, faces: Sequence[int]) -> Node:
    """`faces` is by seat."""
    changes = {portrait(seat).content: portrait(face).content for seat, face in enumerate(faces) if face != seat}

    def changed(node: Node) -> Node:
        tag, attributes, content, key = node
        if not isinstance(content, str):
            return Node(tag, attributes, tuple(map(changed, content)), key)
        is_a_seats = content in changes and attributes.get("class") == "avatar"
        return Node(tag, attributes, changes[content], key) if is_a_seats else node

    return changed(page) if changes else page
