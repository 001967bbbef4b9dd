"""What an operator's monitoring would see."""

import aiohttp
from prometheus_client.parser import text_string_to_metric_families


async def health(process):
    async with aiohttp.request("GET", f"{process.url}/healthz") as response:
        return response.status


async def metric(process, name):
    async with aiohttp.request("GET", f"{process.url}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    return next(each.value for family in families for each in family.samples if each.name == name)
