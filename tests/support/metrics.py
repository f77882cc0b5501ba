"""A server's /metrics, as Prometheus reads them."""

import requests
from prometheus_client.parser import text_string_to_metric_families


def scrape(url, **options):
    response = requests.get(f"{url}/metrics", timeout=30, **options)
    assert response.ok, response.text
    families = text_string_to_metric_families(response.text)
    return [sample for family in families for sample in family.samples]


def values(samples, name, **labels):
    return [
        sample.value
        for sample in samples
        if sample.name == name and labels.items() <= sample.labels.items()
    ]
