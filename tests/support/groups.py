"""A group over HTTP, for the tests of its owner and of its members."""

from support.api import ApiUser, ok
from support.challenges import Challenge


class Group:
    def __init__(self, owner, *names, kind="class", **more):
        self.owner = owner
        body = {"name": "Year 4", "kind": kind, "names": list(names) or None, **more}
        self.made = ok(owner.post("/groups", json=body), 201)
        self.id = self.made["id"]
        self.path = f"/groups/{self.id}"

    def members(self, reader=None):
        return (reader or self.owner).all_of(f"{self.path}/members", limit=200)

    def member(self, name):
        (found,) = (member for member in self.members() if member["name"] == name)
        return found

    def path_of(self, name):
        return f"{self.path}/members/{self.member(name)['member']}"

    def type_code(self, code):
        return ApiUser(self.owner.url).post("/join", json={"code": code})

    def pupil(self, name):
        return ApiUser(self.owner.url, ok(self.type_code(self.member(name)["code"]))["token"])

    def add(self, *names, **options):
        return self.owner.post(f"{self.path}/members", json={"names": names}, **options)

    def join(self, user, name, code=None):
        body = {"code": code or self.made["code"], "name": name}
        return user.post(f"{self.path}/members", json=body)

    def friend(self, name):
        guest = ApiUser(self.owner.url).as_guest()
        ok(self.join(guest, name), 201)
        return guest

    def set(self, *secrets, **options):
        return Challenge(self.owner, group=self.id, secrets=secrets, **{"level": "easy"} | options)

    def marks(self, reader=None):
        return (reader or self.owner).all_of(f"{self.path}/marks", limit=2)

    def practice(self, pupil):
        return pupil.all_of(f"{self.path}/members/me/practice", limit=2)
