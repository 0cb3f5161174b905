"""A cluster of real processes on loopback, behind the HAProxy configuration that is shipped."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from tests.programs import DEPLOY, Daemon, program
from tests.running import Server, free_port, wait_for


class Cluster:
    def __init__(self, postgres, folder):
        self.postgres, self.database = postgres, postgres.new_database()
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        settings = {
            "NONOROOM_DATABASE": self.database,
            "NONOROOM_PUBLIC_URL": self.url,
            "NONOROOM_TRUSTED_PROXIES": "127.0.0.1",
        }
        self.nodes = [Server(folder / f"node{number}", settings) for number in (1, 2, 3)]

    def sql(self, statement):
        return self.postgres.sql(self.database, statement)

    def owner_of(self, room_id):
        found = f"SELECT url FROM nodes JOIN owners ON node_id = id WHERE room_id = '{room_id}'"
        return next((node for node in self.nodes if [node.url] == self.sql(found)), None)

    def wait_until_whole(self):
        for url in [*(node.url for node in self.nodes), self.url]:
            wait_for(lambda url=url: readiness(url) == 200, f"{url} to be ready")


def readiness(url):
    return httpx.get(f"{url}/readyz", verify=False, timeout=60).status_code


@contextmanager
def running_cluster(postgres, folder):
    """Its nodes start at the same moment, on an empty database."""
    haproxy, cluster = program("haproxy"), Cluster(postgres, folder)
    addresses = {f"NODE{n}": f"127.0.0.1:{node.port}" for n, node in enumerate(cluster.nodes, 1)}
    settings = os.environ | addresses | {"BIND": f"127.0.0.1:{cluster.port}", "MAXCONN": "400"}
    command = [haproxy, "-db", "-f", DEPLOY / "haproxy.cfg"]
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:
            list(threads.map(stack.enter_context, cluster.nodes))
        stack.enter_context(Daemon(command, cluster.port, folder / "haproxy.log", env=settings))
        cluster.wait_until_whole()
        yield cluster
